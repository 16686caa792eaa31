"""Nuke!"""
